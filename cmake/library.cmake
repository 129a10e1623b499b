# The library, in three forms of the same code:
#   silt::silt     static, and exports only silt_*
#   silt::shared   shared, likewise
#   silt_internal  static, with all its names, for the tests

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/*.c)
set(kernels ${sources})
set(io_sources ${sources})
list(FILTER kernels INCLUDE REGEX "\\.simd\\.c$")
list(FILTER io_sources INCLUDE REGEX "^src/(scene|save|export|platform)/")
list(REMOVE_ITEM sources ${kernels} ${io_sources})
list(FILTER sources EXCLUDE REGEX "^src/render/text/(no_)?font\\.c$") # font.cmake adds one of the two

add_library(silt_internal STATIC ${sources})
target_include_directories(silt_internal PUBLIC include PRIVATE src)
target_link_libraries(silt_internal PUBLIC ${SILT_SYSTEM_LIBRARIES})
silt_add_kernels(silt_internal ${kernels})
if(SILT_SANITIZE) # these checks read every cell a dozen times a step, which under a sanitizer would be half of the step
    set_source_files_properties(src/sand/grid/invariants.c PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")
endif()
include(${CMAKE_CURRENT_LIST_DIR}/font.cmake)

# Scenes, saves and exports: the only part that needs other libraries. Of these, only src/platform needs POSIX.
if(SILT_BUILD_IO)
    set(no_files src/platform/no_files.c)
    list(REMOVE_ITEM io_sources ${no_files})
    if(NOT SILT_BUILD_PLATFORM)
        list(FILTER io_sources EXCLUDE REGEX "^src/platform/")
        list(APPEND io_sources ${no_files})
    endif()

    # The caller of iconv is compiled without the other libraries' headers. A conda prefix has GNU's iconv.h among
    # them, which would hide the C library's and send the calls to a library that is not linked.
    set(decoder src/scene/yaml/encoding.c)
    list(REMOVE_ITEM io_sources ${decoder})
    add_library(silt_decoder OBJECT ${decoder})
    target_include_directories(silt_decoder PRIVATE include src)
    target_link_libraries(silt_decoder PRIVATE Iconv::Iconv)

    add_library(silt_io OBJECT ${io_sources})
    target_include_directories(silt_io PRIVATE include src)
    target_link_libraries(silt_io PRIVATE ${SILT_IO_LIBRARIES})
    include(${CMAKE_CURRENT_LIST_DIR}/data.cmake)
    target_sources(silt_internal PRIVATE $<TARGET_OBJECTS:silt_io> $<TARGET_OBJECTS:silt_decoder>)
    foreach(library IN LISTS SILT_IO_LIBRARIES) # without their headers, so that the option recompiles nothing else
        target_link_libraries(silt_internal INTERFACE $<LINK_ONLY:${library}>)
    endforeach()
endif()

silt_add_static_library(silt silt_internal)
add_library(silt::silt ALIAS silt)
target_link_libraries(silt INTERFACE ${SILT_SYSTEM_LIBRARIES})
# Once installed, these are looked for anew, by silt-config.cmake.
foreach(library IN LISTS SILT_IO_LIBRARIES)
    target_link_libraries(silt INTERFACE $<BUILD_INTERFACE:$<LINK_ONLY:${library}>>)
endforeach()
set(SILT_LIBRARIES silt)

get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(can_share)
    silt_add_shared_library(silt_shared silt_internal)
    add_library(silt::shared ALIAS silt_shared)
    target_link_libraries(silt_shared PRIVATE ${SILT_IO_LIBRARIES} ${SILT_SYSTEM_LIBRARIES})
    set_target_properties(silt_shared PROPERTIES
        OUTPUT_NAME silt EXPORT_NAME shared VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT SILT_INSTALL) # a host builds it by linking it
        set_target_properties(silt_shared PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
    list(APPEND SILT_LIBRARIES silt_shared)
endif()

foreach(library IN LISTS SILT_LIBRARIES)
    target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()
