// docs/own-questions.md states these.
#pragma once

#include <cstddef>

namespace millionaire::importer::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

// Past one of these, the file is refused.
inline constexpr std::size_t file_size = 256 * mebibyte;
/// Of the parts of a workbook that are read, and of the cells once repeated and shared ones are written out.
inline constexpr std::size_t unpacked_size = 512 * mebibyte;
inline constexpr std::size_t rows = 2'000'000;
inline constexpr std::size_t sheets = 1000;
/// Of JSON values and XML elements.
inline constexpr std::size_t nesting = 64;

/// Those further right aren't looked at.
inline constexpr std::size_t columns = 64;
/// A row with a longer question, answer, category or explanation is skipped.
inline constexpr std::size_t text_bytes = 4000;
/// A list of keys below more of them isn't used.
inline constexpr std::size_t questions_above_key = 10'000;

} // namespace millionaire::importer::limits
