#pragma once

#include "rules/options.hpp"

#include "kit/store/sealed_file.hpp"

// Boost would export every serializer from the DLL, to keep those for pointers alive. None is used here.
#include <boost/serialization/force_include.hpp>
#undef BOOST_DLLEXPORT
#define BOOST_DLLEXPORT

#include <boost/archive/text_iarchive.hpp>
#include <boost/archive/text_oarchive.hpp>
#include <boost/serialization/array.hpp>
#include <boost/serialization/string.hpp>

#include <sstream>

// Text archives cross between systems. They go without Boost's header, which an older Boost would refuse: the
// envelope round them holds the version.
namespace pacman {

inline constexpr unsigned archive_flags = boost::archive::no_header | boost::archive::no_codecvt;

template <class Archive>
void require(const Archive& /*archive*/, bool sound) {
    if (Archive::is_loading::value && !sound)
        throw std::runtime_error("a value is out of range");
}

template <class Archive, class Field>
void field(Archive& archive, Field& value) {
    archive& value;
}

// Boost makes room for a list or a text by the length that stands before it. Here no length is believed that the rest
// of the archive can't hold.

/// The text that an archive is loading from.
struct Source {
    std::istream* text = nullptr;
};

inline void field(boost::archive::text_iarchive& archive, std::string& value) {
    std::istream& text = *archive.get_helper<Source>().text;
    std::streamsize length = 0;
    require(archive, text >> length && text.get() == ' ' && length >= 0 && length <= text.rdbuf()->in_avail());
    value.resize(slot(length));
    text.read(value.data(), length);
}

template <class Archive, class Item>
void field(Archive& archive, std::vector<Item>& items) {
    std::size_t count = items.size();
    field(archive, count);
    for (std::size_t index = 0; index < count; ++index)
        field(archive, Archive::is_loading::value ? items.emplace_back() : items[index]);
}

template <class Archive, class... Fields>
void fields(Archive& archive, Fields&... values) {
    (field(archive, values), ...);
}

template <class Item>
std::string to_archive(std::vector<Item> items) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    {
        boost::archive::text_oarchive archive(text, archive_flags);
        field(archive, items);
    }
    return text.str();
}

template <class Item>
kit::SealedFile::Reader archive_into(std::vector<Item>& items) {
    return [&items](const kit::Letter& letter) {
        std::istringstream text(letter.content);
        text.imbue(std::locale::classic());
        boost::archive::text_iarchive archive(text, archive_flags);
        archive.get_helper<Source>().text = &text;
        std::vector<Item> loaded;
        field(archive, loaded);
        items = std::move(loaded);
    };
}

template <class Archive>
void serialize(Archive& archive, Options& options, unsigned /*version*/) {
    fields(archive, options.board, options.difficulty);
    require(archive, options.board < boards.size() && options.difficulty < difficulties.size());
}

} // namespace pacman
