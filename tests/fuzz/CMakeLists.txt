add_executable(galloper_fuzz readers.cpp mutator.cpp ${PROJECT_SOURCE_DIR}/ui/art/photo_file.cpp)
pkg_check_modules(photos REQUIRED IMPORTED_TARGET libexif libwebp)
target_link_libraries(galloper_fuzz PRIVATE galloper_words Qt6::Gui PkgConfig::photos)
target_link_options(galloper_fuzz PRIVATE -fsanitize=fuzzer)
