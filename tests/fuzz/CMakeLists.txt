add_executable(galloper_fuzz readers.cpp mutator.cpp)
target_link_libraries(galloper_fuzz PRIVATE galloper_words)
target_link_options(galloper_fuzz PRIVATE -fsanitize=fuzzer)
