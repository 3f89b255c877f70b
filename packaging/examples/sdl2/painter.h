#ifndef PAINTER_H
#define PAINTER_H

#include "assets.h"

/* Paints one frame. The renderer's logical size is the draw list's. */
void paint(SDL_Renderer* renderer, Assets* assets, const bw_draw_list* list);

#endif
