enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
foreach(size 16 24 32 48 256)
  execute_process(COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} -o ${size}.png ${PROJECT_SOURCE_DIR}/resources/art/icon.svg
                  WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND ${ICOTOOL} -c -o galloper.ico 16.png 24.png 32.png 48.png -r 256.png
                WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)

configure_file(galloper.rc.in galloper.rc)
add_library(galloper_identity OBJECT ${CMAKE_CURRENT_BINARY_DIR}/galloper.rc)
set_property(TARGET galloper_identity PROPERTY COMPILE_OPTIONS)
foreach(program galloper galloper_console)
  target_sources(${program} PRIVATE $<TARGET_OBJECTS:galloper_identity>)
endforeach()
