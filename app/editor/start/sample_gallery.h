#pragma once

#include <QQuickImageProvider>
#include <QVariantList>

namespace bw::editor {

// The samples as the start screen shows them, the fullest first. Each is {name, isBlank, title, detail, image}.
QVariantList sampleCards();

// Draws a sample's first troop in front of its background.
class SampleCoverProvider : public QQuickImageProvider {
public:
    SampleCoverProvider();

    QImage requestImage(const QString& sample, QSize* size, const QSize& requestedSize) override;
};

} // namespace bw::editor
