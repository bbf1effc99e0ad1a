add_executable(galloper_bench)
galloper_sources(galloper_bench .)
target_link_libraries(galloper_bench PRIVATE galloper_ui galloper_translations)
target_compile_definitions(galloper_bench PRIVATE PROBE_FOLDER="${PROJECT_BINARY_DIR}/probe")
set_target_properties(galloper_bench PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ${whole_program})

add_executable(bare_window bare/main.cpp)
target_link_libraries(bare_window PRIVATE Qt6::Widgets)
add_dependencies(galloper_bench bare_window galloper galloper_probe)
