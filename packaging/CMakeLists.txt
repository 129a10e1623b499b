# What `cmake --install` puts where. No installed file holds the prefix, so the tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(doc_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/silt)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/silt)

# Libraries from .deps/ are on no other machine, so they come along. The window's lie apart from the library's, because a
# host that links libsilt.a searches the library's folder, and must not find our SDL there.
if(SILT_USES_DEPS AND SILT_BUILD_IO AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(bundling ON)
    install(CODE "set(SILT_DEPS_DIR [[${SILT_DEPS_DIR}]])\nset(SILT_STRIP [[${CMAKE_STRIP}]])")
    install(SCRIPT bundle.cmake)
else()
    set(bundling OFF)
endif()

# Installs TARGET in BINDIR or LIBDIR, and has it find its bundled libraries in the folders of LIBDIR that follow. Those
# that are not yet installed go in the last of them.
function(silt_install_binary target place)
    install(TARGETS ${target} ${export} RUNTIME LIBRARY ARCHIVE INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    if(NOT bundling)
        if(SILT_USES_DEPS)
            set_target_properties(${target} PROPERTIES INSTALL_RPATH ${SILT_DEPS_DIR}/lib)
        endif()
        return()
    endif()
    foreach(folder IN LISTS ARGN)
        file(RELATIVE_PATH way ${CMAKE_INSTALL_FULL_${place}} ${CMAKE_INSTALL_FULL_LIBDIR}/${folder})
        list(APPEND installed $ORIGIN/${way})
    endforeach()
    list(GET ARGN -1 folder)
    list(JOIN installed : installed)
    # Left to itself, CMake makes room for the new path with empty entries, each of which means the working folder.
    set(built ${SILT_DEPS_DIR}/lib:${installed})
    set_target_properties(${target} PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH ${built})
    install(CODE "
        silt_bundle_libraries([[$<TARGET_FILE:${target}>]] [[${CMAKE_INSTALL_LIBDIR}/${folder}]])
        silt_change_rpath([[${CMAKE_INSTALL_${place}}/$<TARGET_FILE_NAME:${target}>]] [[${built}]] [[${installed}]])")
endfunction()

# The library

set(export EXPORT silt-targets)
install(TARGETS silt ${export} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(CMAKE_STRIP AND NOT APPLE) # --strip passes over static libraries, and nine tenths of this one are for a debugger
    install(CODE "
        if(CMAKE_INSTALL_DO_STRIP)
            cmake_path(APPEND CMAKE_INSTALL_PREFIX [[${CMAKE_INSTALL_LIBDIR}/$<TARGET_FILE_NAME:silt>]] OUTPUT_VARIABLE archive)
            execute_process(COMMAND [[${CMAKE_STRIP}]] --strip-debug \"\$ENV{DESTDIR}\${archive}\" COMMAND_ERROR_IS_FATAL ANY)
        endif()")
endif()
if(TARGET silt_shared)
    silt_install_binary(silt_shared LIBDIR silt)
endif()
unset(export)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/silt TYPE INCLUDE)

# What libsilt.a leaves for its host to link.
if(SILT_BUILD_IO)
    set(needed fyaml gif zstd xxhash png z)
    if(NOT Iconv_IS_BUILT_IN)
        list(APPEND needed iconv)
    endif()
endif()

install(EXPORT silt-targets NAMESPACE silt:: DESTINATION ${package_dir})
configure_package_config_file(silt-config.cmake.in silt-config.cmake
                              INSTALL_DESTINATION ${package_dir} PATH_VARS CMAKE_INSTALL_LIBDIR)
write_basic_package_version_file(silt-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/silt-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/silt-config-version.cmake
        DESTINATION ${package_dir})

file(RELATIVE_PATH to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM needed PREPEND -l OUTPUT_VARIABLE private_flags)
if(bundling)
    list(PREPEND private_flags [[-L${libdir}/silt]] [[-Wl,-rpath,${libdir}/silt]])
endif()
list(JOIN private_flags " " private_flags)
configure_file(silt.pc.in silt.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/silt.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The programs

if(TARGET silt_cli)
    silt_install_binary(silt_cli BINDIR silt)
    add_dependencies(programs ${SILT_LIBRARIES}) # so that a plain `make` leaves all ready to install
    if(NOT CMAKE_CROSSCOMPILING)
        add_subdirectory(manual)
    endif()
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples ${PROJECT_SOURCE_DIR}/data
            DESTINATION ${doc_dir} PATTERN CMakeLists.txt EXCLUDE PATTERN __pycache__ EXCLUDE)
    install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${doc_dir})
    # The manual links to the headers by their place in the checkout.
    file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_DATAROOTDIR}/doc/silt/include ${CMAKE_INSTALL_FULL_INCLUDEDIR}/silt)
    file(CREATE_LINK ${to_headers} ${CMAKE_CURRENT_BINARY_DIR}/headers SYMBOLIC)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/headers DESTINATION ${doc_dir}/include RENAME silt)
endif()
if(TARGET silt-play)
    silt_install_binary(silt-play BINDIR silt silt/window)
    install(FILES silt.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
    install(FILES silt.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
endif()

# The licences

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_dir})

# Fonts are compiled in, so their licences come along.
set(fonts "")
set(font_packages "")
if(SILT_HAS_LABELS)
    list(APPEND fonts ${SILT_LABEL_FONT})
    list(APPEND font_packages fonts-dejavu-core)
    # stb_truetype.h is compiled in too. Its licence is the end of the header.
    file(READ ${SILT_STB_TRUETYPE} stb_header)
    string(FIND "${stb_header}" "This software is available under 2 licenses" stb_licence_start)
    string(SUBSTRING "${stb_header}" ${stb_licence_start} -1 stb_licence)
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/stb/LICENSE "${stb_licence}")
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/stb/LICENSE DESTINATION ${doc_dir}/licences/stb)
endif()
if(TARGET silt-play)
    list(APPEND fonts ${SILT_REGULAR_FONT} ${SILT_MEDIUM_FONT} ${SILT_SYMBOL_FONT})
    list(APPEND font_packages fonts-ubuntu fonts-dejavu-core)
endif()
if(bundling)
    foreach(font IN LISTS fonts)
        install(CODE "silt_bundle_fonts([[${font}]])")
    endforeach()
    install(CODE "silt_install_licences([[${doc_dir}/licences]])")
else()
    list(REMOVE_DUPLICATES font_packages)
    foreach(package IN LISTS font_packages)
        install(FILES /usr/share/doc/${package}/copyright DESTINATION ${doc_dir}/licences/${package} OPTIONAL)
    endforeach()
endif()

if(PROJECT_IS_TOP_LEVEL AND TARGET silt_cli)
    include(packages.cmake)
endif()
