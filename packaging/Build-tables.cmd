@echo off
rem Builds endgame tables beside this file, in "tables" or in a folder such as "tables-pool".
setlocal
pushd "%~dp0"
if not exist ganymede64.exe goto unpack
if "%PROCESSOR_ARCHITECTURE%%PROCESSOR_ARCHITEW6432%"=="x86" goto narrow

echo Ganymede has the smaller endings built in. Which tables do you want?
echo.
echo   1  Six pieces: 60 MB, a few minutes
echo   2  Six pieces, with the distances that force each win: 270 MB, about ten minutes
echo   3  Seven pieces: 700 MB, under an hour, and 4 GB of free memory
echo.
echo You can close this window at any time. The next run goes on from where it stopped.
setlocal EnableDelayedExpansion
set answer=1
set /p answer=Type 1, 2 or 3, and press Enter: 
set flags=
if "!answer!"=="1" set flags=--pieces 6
if "!answer!"=="2" set flags=--pieces 6 --distances
if "!answer!"=="3" set flags=--pieces 7
if not defined flags goto unclear

echo.
echo For which game?  1 Russian, 2 Brazilian, 3 pool, 4 giveaway (which needs more room)
set answer=1
set /p answer=Type a number, or just press Enter for Russian: 
set game=
if "!answer!"=="1" set game=russian
if "!answer!"=="2" set game=brazilian
if "!answer!"=="3" set game=pool
if "!answer!"=="4" set game=giveaway
if not defined game goto unclear

ganymede64.exe tables build %flags% --variant %game%
if errorlevel 1 goto failed
echo Done. Keep the folder of tables beside the DLL, or beside ganymede.exe.
pause
exit /b 0

:unpack
echo ganymede64.exe is not beside this file. Unpack the whole zip, and try again.
goto failed
:narrow
echo This needs 64-bit Windows. On this one, type: ganymede tables build --pieces 6
goto failed
:unclear
echo That is not one of the numbers, so nothing was built.
:failed
pause
exit /b 1
