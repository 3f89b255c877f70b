#include "app/editor/screens/window_slices.h"

#include "app/editor/core/asset_import.h"
#include "app/editor/core/pictures.h"
#include "app/media/images.h"
#include "engine/content/records/settings.h"

namespace bw::editor {

static QSize pixelsOf(const Project& project, const content::Asset& asset)
{
    return media::imageSize(project.document()->assetBytes()(asset.hash).value_or("")).value_or(QSize(0, 0));
}

void WindowSlices::setForm(Form* form)
{
    m_form = form;
    connect(form, &Form::changed, this, &WindowSlices::changed);
    emit changed();
}

const content::Asset* WindowSlices::image() const
{
    const bool hasSkin = m_form && m_form->root() && m_form->record().kind == content::Kind::Skin;
    return hasSkin ? m_form->content().find<content::Asset>(m_form->root()->value()["window_image"].text()) : nullptr;
}

QString WindowSlices::picture() const
{
    return image() ? pictureUrl(m_form->content(), {content::Kind::Asset, image()->key}) : QString();
}

QSizeF WindowSlices::size() const
{
    return image() ? QSizeF(pixelsOf(m_form->project(), *image())) / std::max(1, image()->density) : QSizeF(0, 0);
}

void WindowSlices::take(const QUrl& file)
{
    Project& project = m_form->project();
    const schema::Result<content::Asset> asset =
        readAsset(*project.document(), file.toLocalFile(), content::Media::Image);
    if (asset)
        use(*asset);
    else
        emit project.alerted(tr("The image was not imported"), translatedMessage(asset.error().message));
}

void WindowSlices::ask()
{
    importAsset(this, m_form->project(), content::Media::Image, [this](const content::Asset& asset) { use(asset); });
}

void WindowSlices::use(content::Asset asset)
{
    asset.pixelArt = asset.pixelArt || content::settingsOf(m_form->content()).pixelArt;
    const NewRecord record = assetRecord(m_form->content(), asset);
    const QSize third = pixelsOf(m_form->project(), asset) / (3.0 * std::max(1, asset.density));
    const schema::Path skin = m_form->record().path();
    m_form->project().apply(tr("Change the window image"),
                            {record.edit, content::Edit::set(skin / "window_image", record.id.key),
                             content::Edit::set(skin / "slice_left", third.width()),
                             content::Edit::set(skin / "slice_right", third.width()),
                             content::Edit::set(skin / "slice_top", third.height()),
                             content::Edit::set(skin / "slice_bottom", third.height())});
}

} // namespace bw::editor
