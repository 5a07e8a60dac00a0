#pragma once

#include <wx/image.h>

namespace millionaire {

enum class Mood { calm, high_stakes, hushed, triumph, defeat };

/// The studio, out of focus: a small picture to stretch over the window, which is what makes it cheap at any size.
/// The beams meet at `centre`, a share of the width.
wxImage light_studio(Mood mood, double centre);

} // namespace millionaire
