from tests.heroes import make_hero


def test_a_campaigns_pages_lead_a_player_back_to_their_sheet(cast, niamh, conn):
    home = cast.campaign.get_absolute_url()
    assert f'href="{home}my-sheet/"' in cast.owner.get(f"{home}rules/").text
    assert "my-sheet" not in cast.gm.get(f"{home}rules/").text
    assert cast.owner.get(f"{home}my-sheet/").url == niamh.get_absolute_url()


def test_with_no_character_or_several_the_way_back_is_the_front_page(cast, niamh):
    home = cast.campaign.get_absolute_url()
    make_hero(cast.owner.user, cast.campaign, "Bran")
    for person in (cast.fellow, cast.owner):
        assert person.get(f"{home}my-sheet/").url == home
