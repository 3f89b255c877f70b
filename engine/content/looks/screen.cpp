#include "engine/content/looks/screen.h"

#include "engine/content/fields/tables.h"

namespace bw::content {

Type describe(const Screen*)
{
    return withNotes(recordTable<Screen>()
                         .group("Widgets")
                         .field("widgets", &Screen::widgets, "Widgets",
                                "From back to front. The command menu, messages and endings always lie over the rest.")
                         .each("widget")
                         .scope(aboutDisplay)
                         .look()
                         .group("Size")
                         .field("width", &Screen::width, "Width",
                                "The size that it is designed at, usually the stage's. It is scaled to fit any other.")
                         .range(100, 7680)
                         .unit("px")
                         .look()
                         .field("height", &Screen::height, "Height",
                                "The size that it is designed at, usually the stage's. It is scaled to fit any other.")
                         .range(100, 7680)
                         .unit("px")
                         .look()
                         .field("tall", &Screen::tall, "Tall screen",
                                "Takes its place in a window that is taller than wide, such as an upright phone.")
                         .blank("The standard one")
                         .look());
}

} // namespace bw::content
