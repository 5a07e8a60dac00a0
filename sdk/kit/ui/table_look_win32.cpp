#include "kit/ui/table_look.hpp"

namespace kit {

void dress(Table& table, const Look& look) {
    table.SetBackgroundColour(look.panel);
    table.SetForegroundColour(look.text);
}

} // namespace kit
