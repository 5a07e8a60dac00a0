#pragma once

#include <wx/mstream.h>
#include <wx/zipstrm.h>

#include <map>
#include <string>

namespace millionaire::importer {

inline std::string zipped(const std::map<std::string, std::string>& parts) {
    wxMemoryOutputStream memory;
    wxZipOutputStream zip(memory, 0);
    for (const auto& [name, content] : parts) {
        zip.PutNextEntry(wxString::FromUTF8(name), wxDateTime(1, wxDateTime::Jan, 2020));
        zip.Write(content.data(), content.size());
    }
    zip.Close();
    std::string bytes(memory.GetSize(), '\0');
    memory.CopyTo(bytes.data(), bytes.size());
    return bytes;
}

/// A workbook of one sheet, whose shared strings and styles are in the same XML as its rows.
inline std::string xlsx_of(const std::string& xml) {
    return zipped({{"xl/workbook.xml", R"(<sheet name="One" r:id="1"/>)"},
                   {"xl/_rels/workbook.xml.rels", R"(<r><Relationship Id="1" Type="/worksheet" Target="/all"/>
                                                     <Relationship Type="/sharedStrings" Target="/all"/>
                                                     <Relationship Type="/styles" Target="/all"/></r>)"},
                   {"all", xml}});
}

inline std::string ods_of(const std::string& xml) {
    return zipped({{"content.xml", xml}});
}

} // namespace millionaire::importer
