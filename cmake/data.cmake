# Compiles the built-in materials and scenes into the library. Materials get their ids in the order of the files' names.
include("${CMAKE_CURRENT_LIST_DIR}/embed.cmake")

foreach(kind IN ITEMS materials scenes)
  file(GLOB data_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/${kind}/*.yaml")
  silt_embed(silt_internal embedded_${kind} "${PROJECT_SOURCE_DIR}" ${data_files})
endforeach()
