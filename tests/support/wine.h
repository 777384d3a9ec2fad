// The Windows builds, and the script that runs them.
#pragma once

#define WINE SOURCE_FOLDER "/toolchains/wine"
#define WIN32_FOLDER SOURCE_FOLDER "/build/win32"
#define WIN64_FOLDER SOURCE_FOLDER "/build/win64"
