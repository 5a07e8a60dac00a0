#pragma once

namespace media {

/// Sleeps until it is worth looking for a new pad. True if the system has said that a device came: it may be a
/// while yet before it can be opened. For one thread.
bool await_plugging();

} // namespace media
