; Installs for one user, so it needs no administrator. Saves are elsewhere and are never touched.
Unicode true
; As 64-bit as the game, where NSIS can do that (Debian's can). Wine then needs no 32-bit half.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tilecade"

Name "Tilecade"
BrandingText "Tilecade @version"
OutFile "@installer"
InstallDir "$LOCALAPPDATA\Programs\Tilecade"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

VIProductVersion "@version.0"
VIAddVersionKey "ProductName" "Tilecade"
VIAddVersionKey "ProductVersion" "@version"
VIAddVersionKey "FileDescription" "Tilecade setup"
VIAddVersionKey "FileVersion" "@version"
VIAddVersionKey "LegalCopyright" "The Tilecade developers"

!include "MUI2.nsh"
!define MUI_ICON "@icon"
!define MUI_UNICON "@icon"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tilecade.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(Play)"
; The finish page's second box is meant for a readme, but it may call any function.
!define MUI_FINISHPAGE_SHOWREADME ""
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(Shortcut)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddDesktopShortcut
!define MUI_WELCOMEFINISHPAGE_BITMAP "@banner"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removal)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; NSIS picks the language of Windows, or else the first.
@languages

Function AddDesktopShortcut
  CreateShortCut "$DESKTOP\Tilecade.lnk" "$INSTDIR\tilecade.exe"
FunctionEnd

Section
  ; An older version's files go first, since the new uninstaller would not know of them.
  ReadRegStr $0 HKCU "${ENTRY}" "InstallLocation"
  StrCmp $0 $INSTDIR 0 +2
    ExecWait '"$INSTDIR\Uninstall.exe" /S _?=$INSTDIR'

  SetOutPath "$INSTDIR"
  File /r "@source"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortCut "$SMPROGRAMS\Tilecade.lnk" "$INSTDIR\tilecade.exe"

  WriteRegStr HKCU "${ENTRY}" "DisplayName" "Tilecade"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "@version"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\tilecade.exe"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" @kilobytes
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

Section Uninstall
@removals
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tilecade.lnk"
  Delete "$DESKTOP\Tilecade.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
