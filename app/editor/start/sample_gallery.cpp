#include "app/editor/start/sample_gallery.h"

#include "app/editor/core/text.h"
#include "app/exchange/samples.h"
#include "app/media/images.h"
#include "app/view/backdrop.h"
#include "engine/content/looks/looks.h"
#include "engine/content/records/enemy.h"
#include "engine/content/records/troop.h"
#include "engine/content/references.h"

#include <QDir>
#include <QJsonDocument>
#include <QPainter>

#include <algorithm>

namespace bw::editor {
namespace {

void paintCoverFigure(QPainter& painter, const exchange::Source& sample, const std::string& enemyKey, QRectF box)
{
    const auto enemy = std::static_pointer_cast<const content::Enemy>(
        content::resolved(sample.content, {content::Kind::Enemy, enemyKey}));
    const auto* sprite = enemy ? sample.content.find<content::Asset>(enemy->sprite.key) : nullptr;
    if (!sprite)
        return;
    const std::string bytes = sample.assetBytes(sprite->hash).value_or("");
    const auto image = media::imageSize(bytes).and_then([&](QSize own) {
        return media::decodeImage(bytes, own.scaled(box.size().toSize(), Qt::KeepAspectRatio), sprite->pixelArt);
    });
    if (image)
        painter.drawImage(QPointF(box.center().x() - image->width() / 2.0, box.bottom() - image->height()), *image);
}

} // namespace

QVariantList sampleCards()
{
    std::multimap<std::size_t, QVariantMap, std::greater<>> bySize;
    for (const QString& name : exchange::sampleNames()) {
        // Counted from file names, since loading every sample would delay the window.
        const QDir folder(":/projects/" + name);
        const auto count = [&folder](content::Kind kind) {
            return QDir(folder.filePath(toQt(info(kind).key))).count();
        };
        const auto counted = [&count](content::Kind kind) { return countOf(kind, static_cast<int>(count(kind))); };
        QFile settings(folder.filePath("settings/settings.json"));
        const QJsonDocument json =
            QJsonDocument::fromJson(settings.open(QIODevice::ReadOnly) ? settings.readAll() : QByteArray());
        const bool isBlank = name == u"blank";
        bySize.emplace(
            isBlank ? 0 : count(content::Kind::Skill),
            QVariantMap{{"name", name},
                        {"isBlank", isBlank},
                        {"title", isBlank ? QObject::tr("Blank") : json["name"].toString(name)},
                        {"detail",
                         isBlank ? QObject::tr("One hero and one enemy")
                                 : QString(counted(content::Kind::Troop) + " · " + counted(content::Kind::Skill))},
                        {"image", "image://sample/" + name}});
    }
    QVariantList cards;
    for (const auto& [size, card] : bySize)
        cards << card;
    return cards;
}

SampleCoverProvider::SampleCoverProvider()
    : QQuickImageProvider(Image)
{
}

QImage SampleCoverProvider::requestImage(const QString& sample, QSize* size, const QSize& requestedSize)
{
    *size = requestedSize.expandedTo({16, 9});
    const exchange::Source source = exchange::loadSample(sample).value();
    const content::Troop& troop = *source.content.first<content::Troop>();
    QImage cover = view::backgroundImage(source.content, source.assetBytes, troop.background.key, *size);
    QPainter painter(&cover);
    const int figures = std::min<int>(3, troop.members.size());
    const QSizeF box(size->width() * 0.28, size->height() * 0.55);
    for (int figure = 0; figure < figures; ++figure) {
        const QPointF corner((size->width() - figures * box.width()) / 2 + figure * box.width(), size->height() * 0.35);
        paintCoverFigure(painter, source, troop.members[figure].enemy.key, {corner, box});
    }
    return cover;
}

} // namespace bw::editor
