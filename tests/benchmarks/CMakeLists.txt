galloper_sources(bench_sources .)
add_executable(galloper_bench ${bench_sources})
target_link_libraries(galloper_bench PRIVATE galloper_files)
set_target_properties(galloper_bench PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ${whole_program})
