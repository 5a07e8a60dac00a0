#pragma once

#include <string>
#include <vector>

namespace millionaire::importer {

/// Undoes whichever of Open Trivia Database's encodings all the texts of one question are in: base64, URL or HTML
/// entities. Its files don't say which. The first text is the question itself.
void decode_trivia(const std::vector<std::string*>& texts);

} // namespace millionaire::importer
