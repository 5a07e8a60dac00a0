#pragma once

#include "catalog/message.hpp"

#include <cstdint>
#include <istream>

namespace host {

Failure incomplete_library();

/// A piece of a library, read as little-endian fields. A field past its end throws incomplete_library().
class Fields {
public:
    explicit Fields(std::string bytes) : bytes_(std::move(bytes)) {}

    std::uint64_t u8(std::uint64_t offset) const { return number(offset, 1); }
    std::uint64_t u16(std::uint64_t offset) const { return number(offset, 2); }
    std::uint64_t u32(std::uint64_t offset) const { return number(offset, 4); }
    std::uint64_t u64(std::uint64_t offset) const { return number(offset, 8); }

    /// Up to a NUL, `limit` bytes or the end.
    std::string_view text(std::uint64_t offset, std::size_t limit) const;

private:
    std::uint64_t number(std::uint64_t offset, unsigned length) const;

    std::string bytes_;
};

struct Extent {
    std::uint64_t offset;
    std::uint64_t length;
};

/// A file that is read piece by piece and never mapped, since it may be huge or changing.
class LibraryBytes {
public:
    explicit LibraryBytes(std::istream& stream);

    std::uint64_t size() const { return size_; }

    /// Each throws incomplete_library() if the file doesn't hold the extent.
    void require(Extent extent) const;
    std::string read(Extent extent);
    Fields fields(Extent extent) { return Fields(read(extent)); }

private:
    std::istream& stream_;
    std::uint64_t size_;
};

} // namespace host
