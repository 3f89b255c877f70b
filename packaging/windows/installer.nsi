; The installer. scripts/build-windows gives it VERSION, STAGE (the folder to install), REMOVALS (a script that deletes
; each file in that) and OUTPUT. It writes only to the user's own folders and registry, so it needs no administrator.

Target amd64-unicode
Name "Battlewright"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Battlewright"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Battlewright"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Battlewright ${VERSION}"

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON icon.ico
!define MUI_UNICON icon.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\battlewright-editor.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Battlewright will be removed. Your projects, their backups and your settings will stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Every program here loads this DLL, and a loaded DLL cannot be opened for writing.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Battlewright is running. Close it, and try again." /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro AddFileType SUFFIX TYPE LABEL PROGRAM
    WriteRegStr HKCU "Software\Classes\${SUFFIX}" "" "${TYPE}"
    WriteRegStr HKCU "Software\Classes\${TYPE}" "" "${LABEL}"
    WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" "$INSTDIR\${PROGRAM},0"
    WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"$INSTDIR\${PROGRAM}" "%1"'
!macroend

; Another program may have taken the suffix since.
!macro RemoveFileType SUFFIX TYPE
    ReadRegStr $0 HKCU "Software\Classes\${SUFFIX}" ""
    ${If} $0 == "${TYPE}"
        DeleteRegValue HKCU "Software\Classes\${SUFFIX}" ""
        DeleteRegKey /ifempty HKCU "Software\Classes\${SUFFIX}"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${TYPE}"
!macroend

; SHCNE_ASSOCCHANGED, so that Explorer shows the icons at once.
!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro WaitUntilClosed
    ; An earlier version's files go first, since only its own uninstaller knows them.
    ${If} ${FileExists} "$INSTDIR\uninstall-battlewright.exe"
        ExecWait '"$INSTDIR\uninstall-battlewright.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall-battlewright.exe"
    CreateShortcut "$SMPROGRAMS\Battlewright.lnk" "$INSTDIR\battlewright-editor.exe"
    !insertmacro AddFileType .battle Battlewright.Project "Battlewright project" battlewright-editor.exe
    !insertmacro AddFileType .battlepack Battlewright.Pack "Battlewright pack" battlewright-player.exe
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Battlewright
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\battlewright-editor.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-battlewright.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall-battlewright.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    ; File by file, so that a project that was saved in this folder stays.
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-battlewright.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Battlewright.lnk"
    !insertmacro RemoveFileType .battle Battlewright.Project
    !insertmacro RemoveFileType .battlepack Battlewright.Pack
    !insertmacro AnnounceFileTypes
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
