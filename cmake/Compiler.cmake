set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

# For the product's own source; Check's macros would trip these.
set(NONET_SOURCE_WARNINGS
  -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
  -Wcast-qual -Wwrite-strings -Wformat=2 -Wvla -Wundef)

# POSIX 2008, flock and sched_getaffinity, on glibc and musl. macOS and the BSDs declare all that
# they have unless _POSIX_C_SOURCE or _XOPEN_SOURCE is set, so neither may be.
set(NONET_POSIX _GNU_SOURCE)

if(NONET_STRICT)
  add_compile_options(-Werror)
endif()

if(NONET_SANITIZE)
  # Without no-recover, a test that meets undefined behaviour would still pass.
  add_compile_options(-O1 -fsanitize=${NONET_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${NONET_SANITIZE})
endif()
