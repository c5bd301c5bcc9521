add_compile_options(${NONET_SOURCE_WARNINGS})

foreach(name calls hints tail)
  add_executable(bench_${name} ${name}.c timing.c)
  target_link_libraries(bench_${name} PRIVATE nonet_io)
endforeach()
