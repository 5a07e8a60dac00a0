#include "import/formats/html.hpp"

#include "import/text.hpp"

#include <charconv>
#include <map>
#include <sstream>

namespace millionaire::importer {
namespace {

using Entities = std::map<std::string, char32_t, std::less<>>;

/// Those of HTML 4 that text uses, and the letters of Central Europe.
Entities make_entities() {
    Entities table;
    // The names of characters that follow each other; "-" is one with no name.
    const auto add_run = [&](char32_t first, const char* names) {
        std::istringstream words(names);
        for (std::string name; words >> name; ++first)
            table[name] = first;
    };
    add_run(U'"', "quot - - - amp apos");
    add_run(U'<', "lt - gt");
    add_run(0xA0, "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 "
                  "sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc "
                  "Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve "
                  "Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute "
                  "acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde "
                  "ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml Amacr "
                  "amacr Abreve abreve Aogon aogon Cacute cacute - - - - Ccaron ccaron Dcaron dcaron Dstrok dstrok "
                  "Emacr emacr - - Edot edot Eogon eogon Ecaron ecaron - - Gbreve gbreve");
    add_run(U'Ł', "Lstrok lstrok Nacute nacute - - Ncaron ncaron - - - Omacr omacr - - Odblac odblac OElig oelig - - - "
                  "- Rcaron rcaron Sacute sacute - - Scedil scedil Scaron scaron - - Tcaron tcaron - - - - Umacr umacr "
                  "- - Uring uring Udblac udblac - - - - - - Yuml Zacute zacute Zdot zdot Zcaron zcaron");
    add_run(U'Α', "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho - Sigma Tau "
                  "Upsilon Phi Chi Psi Omega");
    add_run(U'α', "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf "
                  "sigma tau upsilon phi chi psi omega");
    add_run(0x2002, "ensp emsp - - - - - thinsp - - zwnj zwj lrm rlm - - - ndash mdash - - - lsquo rsquo sbquo - ldquo "
                    "rdquo bdquo - dagger Dagger bull - - - hellip - - - - - - - - - permil - prime Prime - - - - - "
                    "lsaquo rsaquo");
    add_run(U'←', "larr uarr rarr darr harr");
    add_run(U'♠', "spades - - clubs - hearts diams");
    table.insert({{"euro", U'€'}, {"trade", U'™'}, {"minus", U'−'}, {"radic", U'√'}, {"infin", U'∞'}, {"sum", U'∑'}});
    table.insert({{"int", U'∫'}, {"asymp", U'≈'}, {"ne", U'≠'}, {"equiv", U'≡'}, {"le", U'≤'}, {"ge", U'≥'}});
    table.erase("-");
    return table;
}

/// Of what stands between "&" and ";". Empty if it has none.
std::string character_of(std::string_view name) {
    static const Entities entities = make_entities();
    if (const auto found = entities.find(name); found != entities.end())
        return utf8_of(found->second);
    const int base = take_prefix(name, "#x") || take_prefix(name, "#X") ? 16 : 10;
    if (base == 10 && !take_prefix(name, "#"))
        return {};
    std::uint32_t code = 0;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), code, base);
    return error == std::errc() && end == name.data() + name.size() ? utf8_of(code) : "";
}

} // namespace

std::string without_entities(std::string_view html) {
    constexpr std::size_t longest_entity = 12;
    std::string text;
    while (!html.empty()) {
        const std::size_t end = html.front() == '&' ? html.substr(0, longest_entity).find(';') : 0;
        const std::string character = end > 1 && end < longest_entity ? character_of(html.substr(1, end - 1)) : "";
        text += character.empty() ? html.substr(0, 1) : std::string_view(character);
        html.remove_prefix(character.empty() ? 1 : end + 1);
    }
    return text;
}

std::string without_markup(std::string_view html) {
    std::string text;
    while (!html.empty()) {
        const bool opens_tag = html.size() > 2 && html[0] == '<' && html[1] != ' ' && !is_digit(html[1]);
        const std::size_t end = opens_tag ? html.find_first_of("<>", 1) : std::string_view::npos;
        if (end == std::string_view::npos || html[end] == '<') {
            text += html.front();
            html.remove_prefix(1);
            continue;
        }
        const std::string tag = folded(html.substr(1, end - 1));
        if (tag.starts_with("br") || is_one_of(tag, {"/p", "/div", "/li"}))
            text += '\n';
        else if (tag == "sup") // Or ten squared would read as 102.
            text += '^';
        html.remove_prefix(end + 1);
    }
    return without_entities(text);
}

} // namespace millionaire::importer
