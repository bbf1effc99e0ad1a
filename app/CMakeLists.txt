add_library(galloper_app OBJECT)
galloper_sources(galloper_app .)
target_link_libraries(galloper_app PUBLIC galloper_ui)
target_compile_definitions(galloper_app PRIVATE GALLOPER_VERSION="${PROJECT_VERSION}")
target_precompile_headers(galloper_app PRIVATE ${common_headers} <QCommandLineParser> <QJsonArray> <QJsonObject>)

add_executable(galloper)
target_link_libraries(galloper PRIVATE galloper_app galloper_translations)
set_target_properties(galloper_app galloper PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ${whole_program})
install(TARGETS galloper BUNDLE DESTINATION .)

if(WIN32)
  # A program either has a console or has none. Typing `galloper` finds the .com first, and a click the .exe.
  add_executable(galloper_console)
  target_link_libraries(galloper_console PRIVATE galloper_app galloper_translations)
  set_target_properties(galloper_console PROPERTIES OUTPUT_NAME galloper SUFFIX .com ARCHIVE_OUTPUT_NAME console)
  set_target_properties(galloper PROPERTIES WIN32_EXECUTABLE ON)
  # Qt's own WinMain would have main() renamed, which the other program must not.
  set_target_properties(galloper PROPERTIES qt_no_entrypoint ON)
else()
  add_executable(galloper_console ALIAS galloper)
endif()

if(APPLE)
  set_target_properties(galloper PROPERTIES MACOSX_BUNDLE ON
                        MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/Info.plist.in)
endif()
