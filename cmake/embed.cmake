# silt_embed(<target> <symbol> <base dir> <files...>)
#
# Compiles files into a target as `const EmbeddedFiles <symbol>` (see src/core/embedded.h), in the order given. Each is
# named by its path from the base folder. The source is written at build time, by this same file run as a script.
#
# A file NAME.alias holds the name of another of the files, and stands for a copy of it. A symbolic link would do the same,
# but does not survive every checkout or archive.

if(CMAKE_SCRIPT_MODE_FILE)
  string(REPLACE "|" ";" files "${FILES}")
  string(REPEAT "0x[0-9a-f][0-9a-f]," 20 full_line)
  set(arrays "")
  set(table "")
  set(count 0)
  foreach(path IN LISTS files)
    set(original "${path}")
    if(path MATCHES "\\.alias$")
      file(STRINGS "${path}" meant LIMIT_COUNT 1)
      cmake_path(REPLACE_FILENAME original "${meant}")
      cmake_path(GET original EXTENSION LAST_ONLY extension)
      cmake_path(REPLACE_EXTENSION path LAST_ONLY "${extension}")
    endif()
    file(READ "${original}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(REGEX REPLACE "(${full_line})" "\\1\n" bytes "${bytes}")
    file(RELATIVE_PATH name "${BASE}" "${path}")
    get_filename_component(stem "${path}" NAME_WLE)
    string(APPEND arrays "static const unsigned char file_${count}[] = {\n${bytes}0};\n\n")
    string(APPEND table "    {\"${name}\", \"${stem}\", file_${count}, sizeof file_${count} - 1},\n")
    math(EXPR count "${count} + 1")
  endforeach()
  file(WRITE "${OUTPUT}"
    "#include \"core/embedded.h\"\n\n${arrays}static const EmbeddedFile files[] = {\n${table}    {0}};\n\n"
    "const EmbeddedFiles ${SYMBOL} = {files, ${count}};\n")
  return()
endif()

function(silt_embed target symbol base)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.c")
  list(JOIN ARGN "|" files)
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DSYMBOL=${symbol}" "-DBASE=${base}" "-DFILES=${files}" "-DOUTPUT=${output}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMENT "Embedding ${symbol}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/src")
endfunction()
