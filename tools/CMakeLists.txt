add_compile_options(${NONET_SOURCE_WARNINGS})

add_executable(make_practice EXCLUDE_FROM_ALL make_practice.c climb.c)
target_link_libraries(make_practice PRIVATE nonet_core)
