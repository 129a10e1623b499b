# A static library shows every function that crosses its files, and a name such as `fail` would clash with a host's own.
# So the library's objects are linked into one, in which only the silt_* symbols stay global.

# The two commands that make OBJECT from ARCHIVE, in the variables `merge` and `localise`.
function(silt_hiding_commands archive object)
    set(merge ${CMAKE_LINKER} -r -o ${object} --whole-archive ${archive} PARENT_SCOPE)
    set(localise ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=silt_* ${object} PARENT_SCOPE)
endfunction()

# Tries the commands on a small library, built with the flags of this build.
function(silt_try_hiding result)
    set(${result} OFF PARENT_SCOPE)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/hiding)
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    file(WRITE ${folder}/probe.c "int inner(void) { return 1; }\nint silt_outer(void) { return inner(); }\n")
    try_compile(SILT_HIDING_PROBE_BUILT ${folder} ${folder}/probe.c COPY_FILE ${folder}/probe.a)
    silt_hiding_commands(${folder}/probe.a ${folder}/probe.o)
    execute_process(COMMAND ${merge} RESULT_VARIABLE merged OUTPUT_QUIET ERROR_QUIET)
    execute_process(COMMAND ${localise} RESULT_VARIABLE localised OUTPUT_QUIET ERROR_QUIET)
    execute_process(COMMAND ${CMAKE_NM} -g ${folder}/probe.o OUTPUT_VARIABLE globals ERROR_QUIET)
    if(merged EQUAL 0 AND localised EQUAL 0 AND globals MATCHES silt_outer AND NOT globals MATCHES inner)
        set(${result} ON PARENT_SCOPE)
    endif()
endfunction()

# All the object files of a static library: those that it compiles, and those that it takes from object libraries.
function(silt_objects_of library result)
    get_target_property(taken ${library} SOURCES)
    list(FILTER taken INCLUDE REGEX "^\\$<TARGET_OBJECTS:")
    set(${result} $<TARGET_OBJECTS:${library}> ${taken} PARENT_SCOPE)
endfunction()

# Makes the static library LIBRARY from the code of INTERNAL. SILT_EXPORTS_HIDDEN tells whether the private names are hidden.
function(silt_add_static_library library internal)
    silt_try_hiding(hidden)
    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    # With link-time optimisation, objects hold the compiler's own tables of symbols, which objcopy does not change.
    if(CMAKE_INTERPROCEDURAL_OPTIMIZATION OR CMAKE_INTERPROCEDURAL_OPTIMIZATION_${type}
       OR "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${type}}" MATCHES "-flto")
        set(hidden OFF)
    endif()
    set(SILT_EXPORTS_HIDDEN ${hidden} PARENT_SCOPE)
    if(hidden)
        set(objects ${CMAKE_CURRENT_BINARY_DIR}/${library}-$<CONFIG>.o)
        silt_hiding_commands($<TARGET_FILE:${internal}> ${objects})
        add_custom_command(OUTPUT ${objects} COMMAND ${merge} COMMAND ${localise} DEPENDS ${internal}
                           COMMENT "Hiding the private names of ${library}" VERBATIM)
    else()
        message(STATUS "This toolchain cannot hide symbols in a static library: Silt's private names stay visible")
        silt_objects_of(${internal} objects)
    endif()
    add_library(${library} STATIC ${objects})
    add_dependencies(${library} ${internal})
    set_target_properties(${library} PROPERTIES LINKER_LANGUAGE C)
endfunction()

# Likewise a shared library, whose names the linker hides.
function(silt_add_shared_library library internal)
    silt_objects_of(${internal} objects)
    add_library(${library} SHARED ${objects})
    add_dependencies(${library} ${internal})
    set_target_properties(${library} PROPERTIES LINKER_LANGUAGE C)
    if(APPLE)
        target_link_options(${library} PRIVATE "LINKER:-exported_symbol,_silt_*")
    else()
        set(script ${CMAKE_CURRENT_BINARY_DIR}/${library}.map)
        file(CONFIGURE OUTPUT ${script} CONTENT "{ global: silt_*; local: *; };\n")
        target_link_options(${library} PRIVATE LINKER:--version-script=${script})
    endif()
endfunction()
