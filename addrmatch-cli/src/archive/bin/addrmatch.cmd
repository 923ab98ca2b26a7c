@echo off
rem Runs the addrmatch command. It needs Java 17 or later, in JAVA_HOME or on the PATH. JAVA_OPTS is passed to the JVM.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

rem Lucene's SIMD path exists on JDK 21 and 22.
set "SIMD="
if defined JAVA_HOME findstr /r /c:"^JAVA_VERSION=.2[12]" "%JAVA_HOME%\release" >nul 2>&1 && set "SIMD=--add-modules=jdk.incubator.vector"

rem Protocol Buffers uses sun.misc.Unsafe, of which JDK 24 and later warn.
set "UNSAFE="
if defined JAVA_HOME findstr /r /c:"^JAVA_VERSION=.2[4-9]" "%JAVA_HOME%\release" >nul 2>&1 && set "UNSAFE=--sun-misc-unsafe-memory-access=allow"

rem The default inlining doubles the optimising compiler's work for no gain.
set "INLINING=-XX:InlineSmallCode=1000 -XX:FreqInlineSize=100"

rem Results are UTF-8, which a console shows only under this code page. Reading from nul leaves standard input alone.
set "PAGE="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "PAGE=%%p"
chcp 65001 <nul >nul
"%JAVA%" %INLINING% %SIMD% %UNSAFE% %JAVA_OPTS% -jar "%~dp0..\addrmatch.jar" %*
set "STATUS=%ERRORLEVEL%"
if defined PAGE chcp %PAGE% <nul >nul
exit /b %STATUS%
