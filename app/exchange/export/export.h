#pragma once

// Every kind of export, for callers that offer them all.

#include "app/exchange/export/export_pack.h"
#include "app/exchange/export/page_content.h"

namespace bw::exchange {

enum class ExportKind { Pack, Page, Godot, WindowsGame, LinuxGame };

struct ExportRequest {
    ExportKind kind = ExportKind::Pack;
    QString path; // A file for a pack or a page, and otherwise a folder.
    QString sourcePath; // The file that the content came from, which is never written over.
    PageOffer offer;
};

// Says what is missing if this installation cannot make that kind.
schema::Result<void> checkInstalled(ExportKind kind);

Exported exportAs(const ExportRequest& request, const content::Content& content, const content::AssetBytes& assetBytes,
                  const ExportControl& control);

// The file to tell the designer of: the pack, the page or the program.
QString exportedFile(const ExportRequest& request, const content::Content& content);

} // namespace bw::exchange
