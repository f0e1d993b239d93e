# Puts tgbuild in front of a build's own llvm-tblgen and llvm-min-tblgen, as ccache stands in front
# of a compiler:
#
#   cmake -DCMAKE_PROJECT_INCLUDE=$(tgbuild cmake) ...
#
# LLVM's tablegen() puts its command together in variables, and then calls add_custom_command. This
# module watches the last of those variables and edits the others. It wraps no command, so every
# other rule stays as it is.

include_guard(GLOBAL)
cmake_policy(PUSH) # CMake includes this file in the project's own scope.
cmake_policy(VERSION 3.5...3.25)

function(_tgbuild_give_up reason)
  get_property(said GLOBAL PROPERTY _tgbuild_said)
  if(NOT reason IN_LIST said)
    set_property(GLOBAL APPEND PROPERTY _tgbuild_said "${reason}")
    message(WARNING "tgbuild is not used, because ${reason}.")
  endif()
endfunction()

# Looks for the program that was installed with this file, and asks it how many section files each
# action may write.
function(_tgbuild_find_program)
  set(folder "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(hints "")
  foreach(level RANGE 6)
    get_filename_component(folder "${folder}" DIRECTORY)
    list(APPEND hints "${folder}/bin")
  endforeach()
  find_program(TGBUILD_TBLGEN tgbuild-tblgen HINTS ${hints} NO_CMAKE_FIND_ROOT_PATH
    DOC "The program that stands in front of llvm-tblgen")
  execute_process(COMMAND "${TGBUILD_TBLGEN}" --tgbuild-sections
    OUTPUT_VARIABLE table RESULT_VARIABLE status ERROR_QUIET)
  if(NOT status STREQUAL "0" OR NOT table MATCHES "^[0-9]+\n")
    _tgbuild_give_up("tgbuild-tblgen does not run. Set TGBUILD_TBLGEN to its path")
    return()
  endif()
  set_property(GLOBAL PROPERTY _tgbuild_sections "${table}")
  # Another version may write other section files.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${TGBUILD_TBLGEN}")
endfunction()

# Whether the tablegen() in this file uses its variables as _tgbuild_edit_rule expects.
function(_tgbuild_knows file result)
  file(READ "${file}" text)
  string(REGEX REPLACE "#[^\n]*" "" text "${text}")
  set(use "COMMAND \\\${tablegen_exe} [^)]*\\\${additional_cmdline}[ \n]*DEPENDS ")
  if(text MATCHES "set\\(tablegen_depends [^)]*\\).*add_custom_command\\([^)]*${use}"
     AND NOT text MATCHES "set\\(tablegen_depends .*set\\((tablegen_exe|additional_cmdline)")
    set(${result} TRUE PARENT_SCOPE)
  else()
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Sets tablegen()'s own variables. `words` are its arguments, and `file` is where it is defined.
function(_tgbuild_edit_rule words file)
  _tgbuild_knows("${file}" is_known)
  if(NOT is_known)
    _tgbuild_give_up("tablegen() in ${file} is not written as tgbuild expects")
    return()
  endif()
  set(command "${TGBUILD_TBLGEN}" "--tgbuild-layout=${TGBUILD_LAYOUT}")
  set(binary "${tablegen_exe}")
  if(binary MATCHES "^[A-Za-z0-9_.:+-]+$") # It may name a target, even one that is added later.
    set(is_target "$<TARGET_EXISTS:${binary}>")
    set(binary "$<${is_target}:$<TARGET_FILE:${binary}>>$<$<NOT:${is_target}>:${binary}>")
  endif()
  if(NOT tablegen_exe MATCHES "tgbuild-tblgen$")
    list(APPEND command "--tgbuild-llvm-tblgen=${binary}")
  endif()
  if(TGBUILD_LAYOUT STREQUAL "split")
    # Ninja looks at a file's time once, unless a rule declares that it writes the file.
    get_property(table GLOBAL PROPERTY _tgbuild_sections)
    string(REGEX MATCH "^[0-9]+" count "${table}")
    foreach(word IN LISTS words LLVM_TABLEGEN_FLAGS)
      if(word MATCHES "^--?([a-z0-9-]+)$")
        if(table MATCHES "\n${CMAKE_MATCH_1} ([0-9]+)\n")
          set(count ${CMAKE_MATCH_1})
        endif()
      endif()
    endforeach()
    list(APPEND command "--tgbuild-declared=${count}")
    if(count GREATER 0)
      list(APPEND additional_cmdline OUTPUT)
      foreach(number RANGE 1 ${count})
        list(APPEND additional_cmdline "${CMAKE_CURRENT_BINARY_DIR}/${ofn}.${number}.inc")
      endforeach()
    endif()
  endif()
  set(tablegen_exe "${command}" PARENT_SCOPE)
  set(additional_cmdline "${additional_cmdline}" PARENT_SCOPE)
endfunction()

# A macro, so that it runs among the variables of the function that has set `tablegen_depends`.
macro(_tgbuild_on_rule _variable _access)
  if("${_access}" STREQUAL "MODIFIED_ACCESS" AND CMAKE_CURRENT_FUNCTION STREQUAL "tablegen")
    set_property(GLOBAL PROPERTY _tgbuild_saw_rule TRUE)
    if(project MATCHES "^LLVM(_HEADERS)?$")
      set(_tgbuild_words "")
      foreach(_tgbuild_word IN LISTS ARGN)
        list(APPEND _tgbuild_words "${_tgbuild_word}")
      endforeach()
      _tgbuild_edit_rule("${_tgbuild_words}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
    endif()
  endif()
endmacro()

function(_tgbuild_finish)
  get_property(saw_rule GLOBAL PROPERTY _tgbuild_saw_rule)
  if(COMMAND tablegen AND NOT saw_rule)
    _tgbuild_give_up("it recognised no rule of tablegen(), whose TableGen.cmake may be too old")
  endif()
endfunction()

function(_tgbuild_start)
  set(TGBUILD_LAYOUT split CACHE STRING "How tgbuild lays out TableGen's outputs: split or exact")
  if(NOT TGBUILD_LAYOUT MATCHES "^(split|exact)$")
    message(FATAL_ERROR "TGBUILD_LAYOUT has to be `split` or `exact`.")
  elseif(CMAKE_VERSION VERSION_LESS 3.20)
    _tgbuild_give_up("it needs CMake 3.20 or later")
  elseif(NOT CMAKE_GENERATOR MATCHES "^(Ninja|Ninja Multi-Config|Unix Makefiles)$")
    _tgbuild_give_up("it works with Ninja and Unix Makefiles, and not with ${CMAKE_GENERATOR}")
  else()
    _tgbuild_find_program()
    get_property(is_ready GLOBAL PROPERTY _tgbuild_sections SET)
    if(is_ready)
      variable_watch(tablegen_depends _tgbuild_on_rule)
      cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _tgbuild_finish)
    endif()
  endif()
endfunction()

_tgbuild_start()
cmake_policy(POP)
