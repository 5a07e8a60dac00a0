# Turns manifests, assets and translations into source files. The work is done by the scripts in embed/.
include_guard(GLOBAL)

function(dropcade_embed_manifest target manifest)
  cmake_path(ABSOLUTE_PATH manifest)
  cmake_path(GET manifest PARENT_PATH folder)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${manifest}")
  file(READ "${manifest}" json)
  string(JSON icon ERROR_VARIABLE no_icon GET "${json}" icon)
  if(no_icon)
    set(icon "")
  else()
    cmake_path(ABSOLUTE_PATH icon BASE_DIRECTORY "${folder}")
  endif()

  set(abi_header "${DROPCADE_INCLUDE_DIR}/dropcade/abi.h")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed/manifest.cmake")
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}_manifest.c")
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DMANIFEST=${manifest}" "-DICON=${icon}" "-DABI_HEADER=${abi_header}"
            "-DOUTPUT=${source}" -P "${script}"
    DEPENDS "${manifest}" ${icon} "${script}" "${abi_header}"
    VERBATIM)
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Embeds assets/NAME as "NAME", and po/LANGUAGE.po, joined with the kit's own, as "LANGUAGE.mo".
# Generated files can be added through the list DROPCADE_GENERATED_ASSETS; they go by their file names.
function(dropcade_embed_assets target)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/assets" assets/*)
  list(TRANSFORM names PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/assets/" OUTPUT_VARIABLE files)
  foreach(file IN LISTS DROPCADE_GENERATED_ASSETS)
    cmake_path(GET file FILENAME name)
    list(APPEND names "${name}")
    list(APPEND files "${file}")
  endforeach()

  file(GLOB translations CONFIGURE_DEPENDS po/*.po)
  foreach(translation IN LISTS translations)
    find_program(MSGCAT msgcat REQUIRED)
    find_program(MSGFMT msgfmt REQUIRED)
    cmake_path(GET translation STEM language)
    file(GLOB kit_translation "${DROPCADE_SDK}/kit/po/${language}.po")
    set(stem "${CMAKE_CURRENT_BINARY_DIR}/${target}_${language}")
    add_custom_command(
      OUTPUT "${stem}.mo"
      COMMAND "${MSGCAT}" --use-first -o "${stem}.po" "${translation}" ${kit_translation}
      COMMAND "${MSGFMT}" -o "${stem}.mo" "${stem}.po"
      DEPENDS "${translation}" ${kit_translation}
      VERBATIM)
    list(APPEND names "${language}.mo")
    list(APPEND files "${stem}.mo")
  endforeach()

  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed/assets.cmake")
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}_assets.cpp")
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DNAMES=${names}" "-DFILES=${files}" "-DOUTPUT=${source}" -P "${script}"
    DEPENDS ${files} "${script}"
    VERBATIM)
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
