#include "catalog/library_bytes.hpp"

namespace host {

Failure incomplete_library() {
    return Failure(message("The file is incomplete or damaged. If it is still being copied, wait; otherwise copy or "
                           "download it again."));
}

std::uint64_t Fields::number(std::uint64_t offset, unsigned length) const {
    if (offset > bytes_.size() || length > bytes_.size() - offset)
        throw incomplete_library();
    std::uint64_t value = 0;
    while (length-- > 0)
        value = value << 8U | static_cast<unsigned char>(bytes_[offset + length]);
    return value;
}

std::string_view Fields::text(std::uint64_t offset, std::size_t limit) const {
    const std::string_view rest =
        std::string_view(bytes_).substr(std::min<std::uint64_t>(offset, bytes_.size()), limit);
    return rest.substr(0, rest.find('\0'));
}

LibraryBytes::LibraryBytes(std::istream& stream)
    : stream_(stream),
      size_(static_cast<std::uint64_t>(std::max<std::streamoff>(stream.seekg(0, std::ios::end).tellg(), 0))) {}

void LibraryBytes::require(Extent extent) const {
    if (extent.offset > size_ || extent.length > size_ - extent.offset)
        throw incomplete_library();
}

std::string LibraryBytes::read(Extent extent) {
    // No table of a real library comes near this.
    constexpr std::uint64_t longest_piece = 8U << 20U;
    require(extent);
    if (extent.length > longest_piece)
        throw incomplete_library();
    std::string bytes(extent.length, '\0');
    if (!stream_.seekg(static_cast<std::streamoff>(extent.offset)).read(bytes.data(), std::ssize(bytes)))
        throw incomplete_library();
    return bytes;
}

} // namespace host
