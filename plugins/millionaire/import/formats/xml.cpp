// wxXmlDocument holds all of a document at some thirty times its size, can't be stopped, and overflows the stack on
// deep nesting. So it is given a few rows at a time, cut out at their tags.
#include "import/formats/xml.hpp"

#include "import/formats/archive.hpp"
#include "import/text.hpp"
#include "import/workbook.hpp"

namespace millionaire::importer {
namespace {

constexpr std::size_t batch_size = std::size_t{1} << 16U;
/// wxXmlDocument's time grows with the square of a text's or a tag's length. Excel's cells end at 32,767 letters.
constexpr std::size_t longest_piece = std::size_t{1} << 17U;
constexpr std::size_t longest_element = 16 * limits::mebibyte;

/// The length of the tag, comment or the like that `xml` starts with.
std::size_t markup_length(std::string_view xml) {
    for (const auto& [opening, closing] : {std::pair{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}}) {
        if (!xml.starts_with(opening))
            continue;
        const std::size_t end = xml.find(closing);
        if (end == std::string_view::npos)
            throw damaged_workbook();
        return end + std::string_view(closing).size();
    }
    // No spreadsheet has a DOCTYPE, whose entities could grow without bound.
    char quote = 0;
    for (std::size_t at = 1; at < xml.size() && xml[1] != '!'; ++at) {
        if (quote != 0)
            quote = xml[at] == quote ? '\0' : quote;
        else if (xml[at] == '"' || xml[at] == '\'')
            quote = xml[at];
        else if (xml[at] == '>')
            return at + 1;
    }
    throw damaged_workbook();
}

bool is_among(std::string_view tag, const std::vector<std::string_view>& names) {
    const std::string_view name = tag.substr(1, tag.find_first_of(" \t\r\n/>") - 1);
    return std::ranges::find(names, name.substr(name.find(':') + 1)) != names.end();
}

bool has_local_name(const wxString& full, std::wstring_view name) {
    const std::wstring_view text(full.wx_str(), full.length());
    return text.substr(text.find(L':') + 1) == name;
}

/// Gathers the wanted elements, and parses them whenever there are enough.
class ElementCutter {
public:
    ElementCutter(const Wanted& wanted, const std::function<void(const wxXmlNode&)>& visit)
        : wanted_(wanted), visit_(visit) {}

    void add(std::string_view text, std::string_view markup) {
        const bool closes = markup[1] == '/';
        const bool opens = !closes && markup[1] != '!' && markup[1] != '?';
        const bool is_empty = markup.ends_with("/>");
        if (opens && ++depth_ > limits::nesting)
            throw too_deeply_nested();

        if (copying_from_ != 0) {
            copy(text);
            copy(markup);
        } else if (opens && is_among(markup, wanted_.whole)) {
            copying_from_ = depth_;
            copy(markup);
        } else if (opens && is_among(markup, wanted_.opening)) {
            copy(markup.substr(0, markup.size() - (is_empty ? 2 : 1)));
            copy("/>");
        }

        if ((closes || (opens && is_empty)) && depth_-- == 0)
            throw damaged_workbook();
        if (depth_ < copying_from_)
            copying_from_ = 0;
        if (copying_from_ == 0 && batch_.size() > batch_size)
            parse();
    }

    void finish() {
        if (depth_ != 0)
            throw damaged_workbook();
        parse();
    }

private:
    void copy(std::string_view piece) {
        if (piece.size() > longest_piece || batch_.size() > longest_element)
            throw Refusal(message("A cell or a row of the file is far longer than any question."));
        batch_ += piece;
    }

    void parse() {
        const std::string xml = "<batch>" + std::exchange(batch_, {}) + "</batch>";
        wxMemoryInputStream stream(xml.data(), xml.size());
        wxXmlDocument document;
        if (!document.Load(stream, "UTF-8", wxXMLDOC_KEEP_WHITESPACE_NODES))
            throw damaged_workbook();
        for (const wxXmlNode* element : children_of(*document.GetRoot()))
            visit_(*element);
    }

    const Wanted& wanted_;
    const std::function<void(const wxXmlNode&)>& visit_;
    std::string batch_;
    std::size_t depth_ = 0;
    /// The depth of the wanted element that is open, or 0.
    std::size_t copying_from_ = 0;
};

} // namespace

void for_each_element(std::string_view xml, const Wanted& wanted, Progress& progress,
                      const std::function<void(const wxXmlNode&)>& visit) {
    ElementCutter cutter(wanted, visit);
    std::size_t done = 0;
    for (std::size_t start = xml.find('<'); start != std::string_view::npos; start = xml.find('<', done)) {
        progress.report(Progress::Step::reading, done, xml.size());
        const std::size_t length = markup_length(xml.substr(start));
        cutter.add(xml.substr(done, start - done), xml.substr(start, length));
        done = start + length;
    }
    cutter.finish();
}

bool is_element(const wxXmlNode& node, std::wstring_view name) {
    return node.GetType() == wxXML_ELEMENT_NODE && has_local_name(node.GetName(), name);
}

std::vector<const wxXmlNode*> children_of(const wxXmlNode& node) {
    std::vector<const wxXmlNode*> children;
    for (const wxXmlNode* child = node.GetChildren(); child != nullptr; child = child->GetNext())
        children.push_back(child);
    return children;
}

std::string attribute_of(const wxXmlNode& node, std::wstring_view name) {
    for (const wxXmlAttribute* each = node.GetAttributes(); each != nullptr; each = each->GetNext()) {
        if (has_local_name(each->GetName(), name))
            return each->GetValue().utf8_string();
    }
    return {};
}

} // namespace millionaire::importer
