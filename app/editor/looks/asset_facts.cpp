#include "app/editor/looks/asset_facts.h"

#include "app/editor/core/asset_sources.h"
#include "app/media/fonts.h"
#include "app/media/images.h"

#include <QLocale>

namespace bw::editor {
namespace {

const std::vector<schema::Choice>& stanceChoices()
{
    return content::info(content::Kind::Asset).type().field("poses")->type().element().field("stance")->type().choices;
}

} // namespace

void AssetFacts::setForm(Form* form)
{
    m_form = form;
    m_audioPlayer.setSource(form->project().document()->assetBytes());
    connect(form, &Form::changed, this, &AssetFacts::follow);
    follow();
}

void AssetFacts::follow()
{
    const auto* asset = m_form->record().kind == content::Kind::Asset
        ? m_form->content().find<content::Asset>(m_form->record().key)
        : nullptr;
    if (!asset)
        return;
    const bool isAnotherFile = asset->hash != m_asset.hash || m_asset.key.empty();
    m_asset = *asset;
    if (isAnotherFile)
        readFile();
    m_source = AssetSources(m_form->project().path()).pathOf(m_asset.hash);
    emit changed();
}

void AssetFacts::readFile()
{
    const std::optional<std::string> bytes = m_form->project().document()->assetBytes()(m_asset.hash);
    m_audioPlayer.setMusic({});
    m_playing = false;
    m_media.clear();
    m_bytes = bytes ? std::ssize(*bytes) : 0;
    if (!bytes) {
        m_trouble = tr("Its file is missing. Drop it in, or a folder that holds it.");
    } else if (m_asset.media == content::Media::Sound) {
        m_media = "sound";
    } else if (m_asset.media == content::Media::Font) {
        m_fontFamily = media::loadFont(*bytes).value_or(QString());
        m_fontName = media::fontName(*bytes).value_or(QString());
        m_media = m_fontFamily.isEmpty() ? "" : "font";
        m_trouble = tr("It cannot be read as a font.");
    } else if (const auto size = media::imageSize(*bytes)) {
        m_media = "image";
        m_pixels = *size;
    } else {
        m_trouble = translatedMessage(size.error().message);
    }
}

QString AssetFacts::description() const
{
    QStringList parts{toQt(m_asset.file)};
    if (m_media == u"image")
        parts << tr("%1 × %2 px").arg(m_pixels.width()).arg(m_pixels.height());
    if (m_media == u"image" && grid() != QSize(1, 1)) {
        const bool even = m_pixels.width() % grid().width() == 0 && m_pixels.height() % grid().height() == 0;
        parts << (even ? tr("cells of %1 × %2") : tr("cells of about %1 × %2, which do not divide it evenly"))
                     .arg(m_pixels.width() / grid().width())
                     .arg(m_pixels.height() / grid().height());
    }
    parts << (m_media.isEmpty() ? m_trouble : editorLocale().formattedDataSize(m_bytes, 1, QLocale::DataSizeSIFormat));
    parts.removeAll(QString());
    return parts.join(" · ");
}

QVariantList AssetFacts::poses() const
{
    QVariantList poses;
    for (const content::Clip& clip : m_asset.clips)
        poses << QVariantMap{{"label", translatedLabel(stanceChoices()[static_cast<std::size_t>(clip.stance)].label)},
                             {"first", clip.first},
                             {"count", clip.count},
                             {"framesEach", clip.framesEach}};
    return poses;
}

void AssetFacts::addPose(int from, int to)
{
    m_form->project().commitTyping();
    const auto& stances = stanceChoices();
    for (std::size_t stance = 0; stance < stances.size(); ++stance) {
        const auto isThis = [stance](const content::Clip& clip) {
            return static_cast<std::size_t>(clip.stance) == stance;
        };
        if (std::any_of(m_asset.clips.begin(), m_asset.clips.end(), isThis))
            continue;
        const schema::Value::Object pose{{"stance", std::string(stances[stance].key)},
                                         {"first", std::min(from, to)},
                                         {"count", std::abs(to - from) + 1}};
        m_form->project().apply(tr("Add pose"), {content::Edit::insert(m_form->record().path() / "poses", -1, pose)});
        return;
    }
    emit m_form->project().noticed(tr("The sheet has every pose already."));
}

void AssetFacts::stopFollowing()
{
    AssetSources(m_form->project().path()).forget(m_source);
    follow();
}

void AssetFacts::togglePlaying()
{
    m_playing = !m_playing;
    m_audioPlayer.setMusic(m_playing ? stage::Sound{.hash = m_asset.hash,
                                                    .volume = m_asset.volume > 0 ? m_asset.volume : 100,
                                                    .pitch = m_asset.pitch,
                                                    .loopStart = m_asset.loopStart,
                                                    .loopEnd = m_asset.loopEnd}
                                     : stage::Sound{});
    emit changed();
}

} // namespace bw::editor
