#pragma once

#include "app/editor/core/new_records.h"
#include "app/editor/form/scalar_node.h"
#include "engine/content/looks/looks.h"

namespace bw::editor {

class LinkNode : public bw::editor::ScalarNode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the form")
    Q_PROPERTY(QString noun READ noun CONSTANT)
    Q_PROPERTY(bool imports READ imports CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString picture READ picture NOTIFY changed)
    Q_PROPERTY(QString detail READ detail NOTIFY changed)
    Q_PROPERTY(bool leadsSomewhere READ leadsSomewhere NOTIFY changed)

public:
    explicit LinkNode(NodePlace place);

    QString control() const override { return "Link"; }
    // "skill"; for an asset, "image" or "sound".
    QString noun() const;
    bool imports() const { return m_kind == content::Kind::Asset; }
    // The linked record's name, or what a blank or a broken link means.
    QString title() const;
    QString picture() const;
    // For equipment, its slot and what it adds. Else blank.
    QString detail() const { return detailOf(value().text()); }
    bool leadsSomewhere() const;

    // See RecordOffer.
    Q_INVOKABLE QVariantMap offer(const QString& query) const;
    Q_INVOKABLE void goTo();
    // Makes a record, links it and goes to it; for an asset, imports a file and stays. Either is one gesture.
    Q_INVOKABLE void linkNew(const QString& name);

protected:
    bool addAndLink(const QString& label, const NewRecord& record);

private:
    content::RecordId target() const { return {m_kind, value().text()}; }
    content::Media media() const;
    QString detailOf(const std::string& key) const;
    void linkImported(const content::Asset& asset);

    content::Kind m_kind;
};

} // namespace bw::editor
