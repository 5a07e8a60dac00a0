#pragma once

#include "rules/options.hpp"

// Boost would export every serializer from the DLL, to keep those for pointers alive. None is used here.
#include <boost/serialization/force_include.hpp>
#undef BOOST_DLLEXPORT
#define BOOST_DLLEXPORT

#include <boost/archive/text_iarchive.hpp>
#include <boost/archive/text_oarchive.hpp>
#include <boost/serialization/array.hpp>
#include <boost/serialization/string.hpp>
#include <boost/serialization/vector.hpp>

#include <sstream>

// Text archives cross between systems. They go without Boost's header, which an older Boost would refuse: the
// envelope round them holds the version.
namespace pacman {

inline constexpr unsigned archive_flags = boost::archive::no_header | boost::archive::no_codecvt;

template <class Value>
std::string to_archive(const Value& value) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    boost::archive::text_oarchive(text, archive_flags) << value;
    return text.str();
}

template <class Value>
Value from_archive(const std::string& content) {
    std::istringstream text(content);
    text.imbue(std::locale::classic());
    Value value;
    boost::archive::text_iarchive(text, archive_flags) >> value;
    return value;
}

template <class Archive, class... Fields>
void fields(Archive& archive, Fields&... field) {
    (archive & ... & field);
}

template <class Archive>
void require(const Archive& /*archive*/, bool sound) {
    if (Archive::is_loading::value && !sound)
        throw std::runtime_error("a value is out of range");
}

template <class Archive>
void serialize(Archive& archive, Options& options, unsigned /*version*/) {
    fields(archive, options.board, options.difficulty);
    require(archive, options.board < boards.size() && options.difficulty < difficulties.size());
}

} // namespace pacman
