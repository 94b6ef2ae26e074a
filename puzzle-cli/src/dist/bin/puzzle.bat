@echo off
rem Starts the game. Honours JAVA_HOME and JAVA_OPTS.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" %JAVA_OPTS% -jar "%~dp0..\lib\puzzle-cli.jar" %*
exit /b %ERRORLEVEL%
