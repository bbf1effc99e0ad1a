# Gathers every string that a player sees into the .ts files. With CHECK, it changes nothing, and fails
# if a file is out of date, or lacks a translation or a plural form.
set(texts "")
file(GLOB rule_files ${ROOT}/resources/rules/*.galloper-rules ${ROOT}/resources/samples/*.galloper-army
     ${ROOT}/resources/orders/* ${ROOT}/resources/scenarios/*)
foreach(path IN LISTS rule_files)
  file(READ ${path} json)
  # Of an army, only its sticks and assets. Names of generals and units stay as they are.
  string(REGEX REPLACE "^.*\"sticks\":" "" json "${json}")
  string(REPLACE ";" "\\073" json "${json}")
  string(REGEX MATCHALL "\"(name|designer|about|title|text|event|reminder|makes|briefing|secret|named|target_name)\": \"[^\"]+\"" found "${json}")
  foreach(pair IN LISTS found)
    string(REGEX REPLACE "^\"[a-z_]+\": " "" text "${pair}")
    string(APPEND texts "QT_TRANSLATE_NOOP(\"rules\", ${text})\n")
    # Beside the roster, a stick is shown as a title and a text.
    if(pair MATCHES "^\"event\": \"([^:]+): (.+)\"$")
      string(APPEND texts "QT_TRANSLATE_NOOP(\"rules\", \"${CMAKE_MATCH_1}\")\n"
                          "QT_TRANSLATE_NOOP(\"rules\", \"${CMAKE_MATCH_2}\")\n")
    endif()
  endforeach()
endforeach()
file(WRITE ${WORK}/rule_texts.cpp "${texts}")

file(GLOB kept_files ${ROOT}/translations/*.ts)
set(ts_files ${kept_files})
if(CHECK)
  file(COPY ${kept_files} DESTINATION ${WORK}/check)
  list(TRANSFORM ts_files REPLACE ".*/" "${WORK}/check/")
endif()
execute_process(COMMAND ${LUPDATE} -silent -no-obsolete -locations none -I ${ROOT} ${ROOT}/app ${ROOT}/core ${ROOT}/ui
                        ${WORK}/rule_texts.cpp -ts ${ts_files} ERROR_VARIABLE warnings COMMAND_ERROR_IS_FATAL ANY)
# Such a class would look its strings up under another name, and never find them.
if(warnings MATCHES "[^\n]*lacks Q_OBJECT[^\n]*")
  message(FATAL_ERROR "${CMAKE_MATCH_0}")
endif()
if(NOT CHECK)
  return()
endif()
foreach(kept_file fresh_file IN ZIP_LISTS kept_files ts_files)
  file(READ ${kept_file} kept)
  file(READ ${fresh_file} fresh)
  if(NOT kept STREQUAL fresh)
    message(FATAL_ERROR "${kept_file} is out of date. Run ./build.sh translations.")
  endif()
  # English needs only its plural forms.
  if(kept MATCHES "<numerusform></numerusform>" OR
     (NOT kept_file MATCHES "_en.ts$" AND kept MATCHES "type=\"unfinished\"|<translation></translation>"))
    message(FATAL_ERROR "${kept_file} has an untranslated string.")
  endif()
endforeach()
