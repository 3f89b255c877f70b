#pragma once

#include "engine/stage/stage.h"

namespace bw::editor {

// Just the command window of a stage that awaits a command. It can be browsed, but nothing in it can be chosen.
class MenuWindow : public stage::Show {
public:
    // It shows the first hero's root menu; or, if that only `leadsIn`, the menu that its one line opens.
    MenuWindow(const battle::RulesetPtr& rules, const stage::Host& host, bool leadsIn);

    // Null if that hero finds nothing in it.
    const stage::CommandMenu* menu() const { return m_shown ? &m_stage.scene().menu : nullptr; }

    void tick(double) override { }
    stage::DrawList draw() const override;
    bool busy() const override { return false; }
    std::vector<stage::Sound> takeSounds() override { return {}; }
    void press(stage::Key key) override;
    void hover(stage::Point point) override;
    void click(stage::Point point) override;
    void wheel(stage::Point point, int lines) override;

private:
    // The topmost of the window's own, if any.
    std::optional<stage::Hotspot> hotspotAt(stage::Point point) const;

    stage::Stage m_stage;
    std::optional<int> m_shown;
};

} // namespace bw::editor
