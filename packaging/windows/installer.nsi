; Installs for one user. package.sh gives VERSION, FILES, ICON, OUTPUT and REMOVALS.
Target amd64-unicode
!include MUI2.nsh

Name Galloper
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Galloper"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
VIProductVersion ${VERSION}.0
VIAddVersionKey ProductName Galloper
VIAddVersionKey FileDescription "Galloper's installer"
VIAddVersionKey FileVersion ${VERSION}
VIAddVersionKey LegalCopyright "The Galloper authors"

!define LISTED Software\Microsoft\Windows\CurrentVersion\Uninstall\Galloper
!define CLASSES Software\Classes
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\galloper.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Spanish

!macro EachFileType DO
  !insertmacro ${DO} galloper "Galloper battle or campaign"
  !insertmacro ${DO} galloper-rules "Galloper rule set"
  !insertmacro ${DO} galloper-army "Galloper army"
  !insertmacro ${DO} galloper-map "Galloper map"
  !insertmacro ${DO} galloper-scenario "Galloper scenario"
  !insertmacro ${DO} galloper-orders "Galloper orders"
!macroend

!macro Register SUFFIX NAME
  WriteRegStr HKCU "${CLASSES}\.${SUFFIX}" "" "Galloper.${SUFFIX}"
  WriteRegStr HKCU "${CLASSES}\Galloper.${SUFFIX}" "" "${NAME}"
  WriteRegStr HKCU "${CLASSES}\Galloper.${SUFFIX}\DefaultIcon" "" "$INSTDIR\galloper.exe,0"
  WriteRegStr HKCU "${CLASSES}\Galloper.${SUFFIX}\shell\open\command" "" '"$INSTDIR\galloper.exe" "%1"'
!macroend

!macro Forget SUFFIX NAME
  DeleteRegKey HKCU "${CLASSES}\.${SUFFIX}"
  DeleteRegKey HKCU "${CLASSES}\Galloper.${SUFFIX}"
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  SetOutPath $INSTDIR
  File /r "${FILES}/*"
  WriteUninstaller $INSTDIR\uninstall.exe
  CreateShortcut $SMPROGRAMS\Galloper.lnk $INSTDIR\galloper.exe
  !insertmacro EachFileType Register
  WriteRegStr HKCU ${LISTED} DisplayName Galloper
  WriteRegStr HKCU ${LISTED} DisplayVersion ${VERSION}
  WriteRegStr HKCU ${LISTED} DisplayIcon $INSTDIR\galloper.exe
  WriteRegStr HKCU ${LISTED} Publisher "The Galloper authors"
  WriteRegStr HKCU ${LISTED} UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU ${LISTED} NoModify 1
  WriteRegDWORD HKCU ${LISTED} NoRepair 1
  !insertmacro TellExplorer
SectionEnd

; It removes only what it brought, so that battles are safe even in the program's own folder.
Section Uninstall
  ClearErrors
  Delete $INSTDIR\galloper.exe
  IfErrors 0 +2
    Abort "Close Galloper first."
  !include "${REMOVALS}"
  Delete $INSTDIR\uninstall.exe
  RMDir $INSTDIR
  Delete $SMPROGRAMS\Galloper.lnk
  !insertmacro EachFileType Forget
  DeleteRegKey HKCU ${LISTED}
  !insertmacro TellExplorer
SectionEnd
