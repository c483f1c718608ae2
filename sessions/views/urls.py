from django.urls import path

from sessions.views import clues, pastes, pools, roll_trays, table, trays, trials, waiting, week

SESSION_TRAYS = ("session", "end_session", "cast", "reveal", "grow_doom", "new_crisis", "new_trait")
ROLL = "resolutions/<int:resolution>/rolls/<int:seat>/"
POOL = "sessions/<int:session>/pools/<int:character>/"

urlpatterns = [
    path("campaigns/<int:campaign>/table/", table.table, name="table"),
    *(
        path(f"sessions/<int:session>/trays/{name}/", trays.session, {"name": name}, f"tray-{name}")
        for name in SESSION_TRAYS
    ),
    path("sessions/<int:session>/trays/next_scene/", trays.next_scene, name="tray-next_scene"),
    path("sessions/<int:session>/trays/new_npc/", trays.new_npc, name="tray-new_npc"),
    path("sessions/<int:session>/trays/doom/<int:size>/", trays.doom_die, name="tray-doom_die"),
    path("make/pasted/at-the-table/", pastes.add, name="paste-to-table"),
    path(POOL, pools.pool_tray, name="tray-pool"),
    path(POOL + "preview/", pools.pool_preview, name="pool_preview"),
    path(f"{POOL}rules/", roll_trays.rules_at_rest, name="tray-rules"),
    path(f"{ROLL}rules/", roll_trays.rules_on_roll, name="tray-roll_rules"),
    path(f"{ROLL}tools/", roll_trays.tools, name="tray-roll_tools"),
    path("characters/<int:character>/tray/", trays.character, name="tray-character"),
    path("characters/<int:character>/pack/attack/", trays.pack_attack, name="tray-pack_attack"),
    path("characters/<int:character>/move/", trays.move, name="tray-move"),
    path(
        "characters/<int:character>/pack/move/", trays.move, {"with_pack": True}, "tray-move_pack"
    ),
    path("characters/<int:character>/pack/tray/", trays.pack, name="tray-pack"),
    path("characters/<int:character>/tray/<slug:track>/", trays.harm, name="tray-harm"),
    path("scenes/<int:scene>/tray/", trays.scene, name="tray-scene"),
    path("scenes/<int:scene>/notes/tray/", trays.notes, name="tray-notes"),
    path("panels/<int:panel>/tray/", trays.panel, name="tray-panel"),
    path("pages/<int:page>/tray/", clues.tray, name="tray-clue"),
    path("crises/<int:crisis>/tray/", trays.crisis, name="tray-crisis"),
    path("traits/<int:trait>/tray/", trays.trait, name="tray-trait"),
    path("campaigns/<int:campaign>/trays/whereabouts/", waiting.tray, name="tray-whereabouts"),
    path("rule-editor/try/", trials.on_a_stand_in, name="try-rule"),
    path(
        "characters/<int:character>/mechanics/<str:entry>/try/", trials.on_a_sheet, name="try-rule"
    ),
    *week.urlpatterns,
]
