from django.urls import path

from dice.views.page import dice_page

urlpatterns = [path("dice/", dice_page, name="dice")]
