#include "app/editor/core/fit_problems.h"

#include "app/view/painting.h"
#include "engine/stage/sample_battle.h"

namespace bw::editor {

FitProblems::FitProblems(Project& project)
    : m_project(project)
    , m_host(view::hostFor(m_images))
{
    constexpr int pauseMilliseconds = 600;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &FitProblems::look);
    connect(&project, &Project::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&project, &Project::opening, this, [this] {
        m_images.setSource(m_project.isOpen() ? m_project.document()->assetBytes() : content::AssetBytes());
        m_problems.clear();
        m_pause.start();
    });
}

void FitProblems::look()
{
    schema::Problems problems = stage::textFitProblems(m_project.content(), m_host);
    std::ranges::copy(m_languages.problems(m_project.content(), m_host), std::back_inserter(problems));
    if (std::exchange(m_problems, problems) != problems)
        emit changed();
}

} // namespace bw::editor
