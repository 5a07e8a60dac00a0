// Elements and attributes go by their local names, since programs differ in the prefixes that they write.
#pragma once

#include "import/progress.hpp"

#include <wx/xml/xml.h>

#include <functional>
#include <string>
#include <vector>

namespace millionaire::importer {

struct Wanted {
    /// Elements to visit with all that they hold.
    std::vector<std::string_view> whole;
    /// Elements to visit for their attributes alone, before what they hold.
    std::vector<std::string_view> opening{};
};

/// Visits them in the document's order. Throws a Refusal if that is damaged, or nested past the limit.
void for_each_element(std::string_view xml, const Wanted& wanted, Progress& progress,
                      const std::function<void(const wxXmlNode&)>& visit);

bool is_element(const wxXmlNode& node, std::wstring_view name);
std::vector<const wxXmlNode*> children_of(const wxXmlNode& node);
/// Empty if there is none.
std::string attribute_of(const wxXmlNode& node, std::wstring_view name);

} // namespace millionaire::importer
