# Debian keeps the header in a folder of its own.
find_path(PICOSAT_HEADER_FOLDER picosat.h PATH_SUFFIXES picosat REQUIRED)
find_library(PICOSAT_LIBRARY picosat REQUIRED)

if(NOT NONET_LIBRARY_ONLY)
  find_package(Threads REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(NCURSES REQUIRED IMPORTED_TARGET ncursesw)
  pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.13)
endif()

# libharu has no pkg-config file.
if(NONET_PDF AND NOT NONET_LIBRARY_ONLY)
  find_path(HARU_INCLUDE hpdf.h)
  find_library(HARU_LIBRARY hpdf)
  if(HARU_INCLUDE AND HARU_LIBRARY)
    set(NONET_HAS_LIBHARU TRUE)
  else()
    message(STATUS "libharu was not found, so 'nonet print' is left out")
  endif()
endif()
