"""The flow for each stage. Each is imported when it is first needed, so that a game starts without the rest."""

from narrator.session.agenda import Agenda
from narrator.session.flows.flow import Flow
from narrator.session.stages import Stage


def flow_for(stage: Stage, agenda: Agenda) -> Flow:
    match stage:
        case Stage.GAME:
            from narrator.session.flows.game import GameFlow

            return GameFlow(agenda)
        case Stage.WELCOME if agenda.published:
            from narrator.session.flows.published import TitleMenu

            return TitleMenu(agenda, agenda.published)
        case Stage.WELCOME | Stage.JOB_BOARD:
            from narrator.session.flows.welcome import JobBoard, Welcome

            return Welcome(agenda) if stage is Stage.WELCOME else JobBoard(agenda)
        case Stage.MORE:
            from narrator.session.flows.more import More

            return More(agenda)
        case Stage.FREE_PLAY:
            from narrator.session.flows.free_play import FreePlay

            return FreePlay(agenda)
        case Stage.PARTY:
            from narrator.session.flows.party import PartyChoice

            return PartyChoice(agenda)
        case Stage.HERO:
            from narrator.session.flows.hero import HeroMaker

            return HeroMaker(agenda)
        case Stage.HERO_RULES | Stage.HERO_DELETION:
            from narrator.session.flows.roster import HeroDeletion, HeroRules

            return HeroRules(agenda) if stage is Stage.HERO_RULES else HeroDeletion(agenda)
        case Stage.CAMPAIGN:
            from narrator.session.flows.campaign import CampaignBoard

            return CampaignBoard(agenda)
        case Stage.OPENING | Stage.CLOSED:
            raise ValueError(f"Nothing is asked at the stage '{stage}'.")
