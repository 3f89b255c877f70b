#include "app/editor/run_editor.h"

int main(int argc, char** argv)
{
    return bw::editor::runEditor(argc, argv, argc > 1 ? QString::fromUtf8(argv[1]) : QString());
}
